// The Next.js build checks these types.
export const accepted = <lights-out mode="play" level={3} wrap storage-key="mine" className="game" />;

// @ts-expect-error There is no such mode, so the types are more than `any`.
export const refused = <lights-out mode="arcade" />;
