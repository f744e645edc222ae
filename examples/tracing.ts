// Memory's spans, printed as they end. A real application gives the provider an OTLP exporter instead.
import { MemoryHub } from "@mnemos/core";
import { trace } from "@opentelemetry/api";
import { NodeTracerProvider, SimpleSpanProcessor, type SpanExporter } from "@opentelemetry/sdk-trace-node";

const printer: SpanExporter = {
  export(spans, done) {
    for (const { name, attributes, events } of spans) {
      console.log(name, attributes);
      for (const event of events) console.log(`  event ${event.name}`, event.attributes);
    }
    done({ code: 0 });
  },
  shutdown: () => Promise.resolve(),
};
const provider = new NodeTracerProvider({ spanProcessors: [new SimpleSpanProcessor(printer)] });
provider.register();

const hub = new MemoryHub({ path: ":memory:" });
const agent = hub.agent("assistant");
await trace.getTracer("example").startActiveSpan("turn", async (span) => {
  await agent.remember("user_123", "My budget is 500 euros");
  await agent.remember("user_123", "My budget is 800 euros");
  await agent.recall("user_123", "What is my budget?");
  span.end();
});
await hub.close();
await provider.shutdown();
