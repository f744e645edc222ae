export { aiSdkChatModel, aiSdkEmbedder } from "./bridges.js";
export { type MnemosMiddlewareOptions, mnemosMiddleware, type RunInfo } from "./middleware.js";
export { type MnemosToolsOptions, mnemosTools } from "./tools.js";
