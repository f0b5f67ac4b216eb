// Gives SQLite real files, in the browser's private file system, so that it saves and recovers as on a laptop.
// The browser opens a file only with a wait, so all are opened first. An empty one counts as not being there.
const NAMES = ["tables.sqlite3", "tables.sqlite3-journal", "spare-room"];
const PLAIN_FILE = 0o100666;
// Emscripten's numbers for ENOSPC and EIO.
const NO_ROOM = 51;
const FAULT = 29;
const SECONDS_FOR_OTHER_TAB = 8;

// Only one worker in the whole browser can hold a file, so two tabs never both write.
async function hold(folder, name) {
  const file = await folder.getFileHandle(name, { create: true });
  const deadline = Date.now() + SECONDS_FOR_OTHER_TAB * 1000;
  for (;;) {
    try {
      return await file.createSyncAccessHandle();
    } catch (error) {
      if (!["NoModificationAllowedError", "InvalidStateError"].includes(error.name)) throw error;
      if (Date.now() > deadline) throw Object.assign(new Error(error.message), { name: "HeldError" });
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}

// Each site on a host has a folder of its own.
async function holdAll(root) {
  try {
    const top = await navigator.storage.getDirectory();
    const folder = await top.getDirectoryHandle(`starfold ${encodeURIComponent(new URL(root).pathname)}`, { create: true });
    const handles = new Map();
    for (const name of NAMES) handles.set(name, await hold(folder, name));
    return handles;
  } catch (error) {
    if (["HeldError", "QuotaExceededError"].includes(error.name)) throw error;
    throw Object.assign(new Error(error.message), { name: "SecurityError" });
  }
}

// `onClosed` is called if the browser has taken the files away, as it may from a page that slept.
export async function mountStorage(FS, path, root, onClosed) {
  const handles = await holdAll(root);

  const guarded = (operation) => (...args) => {
    try {
      return operation(...args);
    } catch (error) {
      if (error.name === "InvalidStateError") onClosed();
      throw new FS.ErrnoError(error.name === "QuotaExceededError" ? NO_ROOM : FAULT);
    }
  };

  function attach(node, handle) {
    Object.defineProperty(node, "usedBytes", { get: guarded(() => handle.getSize()) });
    node.node_ops = { ...node.node_ops, setattr: guarded((_, { size }) => size === undefined || handle.truncate(size)) };
    node.stream_ops = {
      llseek: node.stream_ops.llseek,
      read: guarded((_, heap, start, length, at) => handle.read(heap.subarray(start, start + length), { at })),
      write: guarded((_, heap, start, length, at) => {
        const written = handle.write(heap.subarray(start, start + length), { at });
        if (written !== length) throw new DOMException("Only a part was written.", "QuotaExceededError");
        return written;
      }),
      fsync: guarded(() => handle.flush() ?? 0),
    };
  }

  const empty = guarded((handle) => {
    handle.truncate(0);
    handle.flush();
  });

  const folder = FS.mkdir(path);
  const inMemory = folder.node_ops;
  folder.node_ops = {
    ...inMemory,
    mknod(parent, name, ...rest) {
      const node = inMemory.mknod(parent, name, ...rest);
      if (handles.has(name)) attach(node, handles.get(name));
      return node;
    },
    unlink(parent, name) {
      if (handles.has(name)) empty(handles.get(name));
      inMemory.unlink(parent, name);
    },
  };
  for (const [name, handle] of handles) {
    if (handle.getSize()) FS.mknod(`${path}/${name}`, PLAIN_FILE, 0);
  }
}
