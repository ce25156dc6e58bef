// Collects in `exported` the names that WebAssembly's small modules export, as they are instantiated.
{
  const { Instance, instantiate } = WebAssembly;
  globalThis.exported = [];
  const noted = (made) => {
    const names = Object.keys((made.instance ?? made).exports);
    if (names.length < 10) exported.push(...names);
    return made;
  };
  WebAssembly.Instance = new Proxy(Instance, { construct: (_, given) => noted(new Instance(...given)) });
  WebAssembly.instantiate = (...given) => instantiate(...given).then(noted);
}
