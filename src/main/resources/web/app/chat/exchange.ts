import { api } from "../api";
import type { ServerEvent } from "../types";

const PING_MILLIS = 10_000;
const SILENT_PINGS = 3;
const LONGEST_PAUSE_MILLIS = 15_000;
const STOP_MILLIS = 5000;
const TOO_BIG = 1009;

export interface Listener {
  event(event: ServerEvent): void;
  /** The connection is gone, or the server is busy. The answer will start again from its first event. */
  lost(): void;
}

/**
 * One question over /ws/chat, sent again on a new connection until it has its `done` or `error`. The question carries
 * its own id, so the server stores it once however often it is sent.
 */
export class Exchange {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private stopping = false;

  constructor(
    private readonly question: string,
    private readonly listener: Listener,
  ) {
    this.connect();
  }

  stop(): void {
    this.stopping = true;
    if (this.socket?.readyState === WebSocket.OPEN && this.socket.bufferedAmount === 0) {
      this.socket.send(JSON.stringify({ type: "cancel" }));
      clearInterval(this.timer);
      this.timer = setTimeout(() => this.reconnect(), STOP_MILLIS);
    } else {
      this.reconnect();
    }
  }

  private connect(): void {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/chat`);
    let silent = 0;
    let unsent = 0;
    this.socket = socket;
    socket.onopen = () => socket.send(this.question);
    socket.onclose = ({ code }) =>
      code === TOO_BIG
        ? this.end({ type: "error", code: "too_large", message: "These photos are too large to send together." })
        : this.reconnect();
    socket.onmessage = ({ data }) => {
      const event: ServerEvent = JSON.parse(data);
      [silent, this.failures] = [0, 0];
      if (event.type === "error" && event.retry_after) this.reconnect(1000 * event.retry_after);
      else if (event.type === "done" || event.type === "error") this.end(event);
      else this.listener.event(event);
    };
    // A lost signal closes nothing, so silence must count as a loss. An upload that still moves is not silence.
    this.timer = setInterval(() => {
      silent = socket.bufferedAmount < unsent ? 0 : silent + 1;
      unsent = socket.bufferedAmount;
      if (silent > SILENT_PINGS) this.reconnect();
      else if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type: "ping" }));
    }, PING_MILLIS);
  }

  private reconnect(leastPause = 0): void {
    if (this.stopping) {
      this.end({ type: "done", cancelled: true });
      return;
    }
    this.disconnect();
    this.listener.lost();
    // A browser is not told why a socket was refused. If it is for want of a sign-in, this leads there.
    api.me().catch(() => {});
    this.timer = setTimeout(
      () => this.connect(),
      Math.max(leastPause, Math.min(LONGEST_PAUSE_MILLIS, 500 * 2 ** this.failures++)),
    );
  }

  private end(event: ServerEvent): void {
    this.disconnect();
    this.listener.event(event);
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    if (this.socket) {
      Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null });
      this.socket.close();
    }
  }
}
