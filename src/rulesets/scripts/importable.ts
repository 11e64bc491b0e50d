// All that a script may import. Gathered here, the object of them is made only where the sandbox is loaded.
export * from '../../kit/cellfall';
export { defineMode } from '../mode';
export { defineRule } from '../rule/define-rule';
export { findSystem } from '../system-catalogue';
