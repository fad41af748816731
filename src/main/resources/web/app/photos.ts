/** The shorter side that a large photo is shrunk to. */
const SIDE = 1600;
const THUMBNAIL_SIDE = 160;
const MOST_BYTES = 45 * 2 ** 20;
const PICTURE = /^[^.].*\.(jpe?g|jfif|png|webp|hei[cf]|avif|tiff?|bmp|gif)$/i;

export interface Prepared {
  blob: Blob;
  /** An object URL, or null if the browser cannot read the format. */
  thumbnail: string | null;
}

export interface Found {
  path: string;
  file: File;
}

/** A photo that is small already, or that the browser cannot read, goes as it is: the server reads it or says why not. */
export async function prepare(file: Blob): Promise<Prepared> {
  const bitmap = await createImageBitmap(file).catch(() => null);
  let prepared: Prepared = { blob: file, thumbnail: null };
  if (bitmap) {
    const shorter = Math.min(bitmap.width, bitmap.height);
    prepared = {
      blob: shorter > SIDE ? await scaled(bitmap, SIDE / shorter) : file,
      thumbnail: URL.createObjectURL(await scaled(bitmap, Math.min(1, THUMBNAIL_SIDE / shorter))),
    };
    bitmap.close();
  }
  if (prepared.blob.size > MOST_BYTES) throw new Error("The photo is over 45 MB.");
  return prepared;
}

function scaled(bitmap: ImageBitmap, scale: number): Promise<Blob> {
  const canvas = new OffscreenCanvas(Math.round(bitmap.width * scale), Math.round(bitmap.height * scale));
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("The browser has no memory left for this photo.");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.88 });
}

export function dataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Passes over a folder's other files, and whatever is hidden. */
export const isPicture = ({ path, file }: Found): boolean => PICTURE.test(file.name) && !path.includes("/.");

/** All files of a drop, with those in its folders. Call it during the event: the drop is unreadable afterwards. */
export async function dropped(data: DataTransfer): Promise<Found[]> {
  const items = [...data.items].filter((item) => item.kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    return entry?.isDirectory ? within(entry) : file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(found)).flat();
}

async function within(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Found[] = [];
  // A reader gives a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(within))).flat());
  }
}
