import ts from 'typescript';

/** Runs the source of a system or a mode with every import taken from `names`, and returns its default export. */
export function runWith(source: string, names: object) {
  const { outputText } = ts.transpileModule(source, {
    compilerOptions: { module: 'commonjs', target: 'es2023', esModuleInterop: false },
  });
  const require = (path: string) =>
    new Proxy(names, {
      get(_, name: string) {
        const wanted = name === 'default' ? path.split('/').at(-1)! : name;
        if (wanted in names || name === '__esModule') return names[wanted] ?? true;
        throw new Error(`The package does not export ${wanted}.`);
      },
    });
  const exports = {};
  new Function('require', 'exports', outputText)(require, exports);
  return exports.default;
}
