import { serve, type Order } from "./jobs.js";

const obey = serve((answer) => postMessage(answer));
addEventListener("message", (event: MessageEvent<Order>) => obey(event.data));
