// The whole public interface of cellfall/player. What is exported here is a promise for good.
export { mount, type MountedPlayer } from './embed/mount';
export type { MountOptions } from './embed/mount-options';
