import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { type UnzipFileInfo, unzipSync } from 'fflate'

const MOST_MB = 512
const MOST_FILES = 20_000

/** No name leads out of the folder. Hidden files, and those that macOS adds, are left out. */
function stepsOf(name: string): string[] | undefined {
  const steps = name.split(/[/\\]/)
  const isPlain = (step: string): boolean => step !== '' && step !== '__MACOSX' && !/^\.|[\0:]/.test(step)
  return steps.every(isPlain) ? steps : undefined
}

export async function unzip(file: string, folder: string): Promise<void> {
  let [bytes, count] = [0, 0]
  const filter = ({ name, originalSize, size }: UnzipFileInfo): boolean => {
    bytes += Math.max(originalSize, size)
    if (bytes > MOST_MB * 2 ** 20 || ++count > MOST_FILES)
      throw new Error(`it holds more than ${MOST_MB} MB or ${MOST_FILES} files, so send it in parts`)
    return stepsOf(name) !== undefined
  }
  try {
    await mkdir(folder, { recursive: true })
    for (const [name, content] of Object.entries(unzipSync(await readFile(file), { filter }))) {
      const path = join(folder, ...(stepsOf(name) ?? []))
      await mkdir(dirname(path), { recursive: true })
      await writeFile(path, content)
    }
  } catch (error) {
    throw new Error(`Cannot unpack ${file}: ${(error as Error).message}.`)
  }
}
