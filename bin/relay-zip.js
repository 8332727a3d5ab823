// Packs the relay for a Windows PC that has nothing installed: node bin/relay-zip.js [--node FOLDER] [--to FILE]
import { execFileSync } from 'node:child_process'
import { createWriteStream, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { tmpdir } from 'node:os'
import { join, posix } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { parse } from 'acorn'
import { ZipFile } from 'yazl'
import { PAGE_ASSETS } from '../dist/lib/cli/relay-page/server.js'

const root = fileURLToPath(new URL('..', import.meta.url))
const read = path => readFileSync(join(root, path), 'utf8')
const { version } = JSON.parse(read('package.json'))
const ENTRY = 'dist/lib/cli/relay-alone.js'
/** Explorer unpacks a few dozen files a second, so a package gives only what runs, and its licence. */
const WANTED = /\.[cm]?js$|\.json$|(^|\/)(licen[cs]e|copying|notice)[^/]*$/i
const UNWANTED = /(^|\/)(node_modules|tests?|benchmarks?|examples?|docs)\//

function filesBelow(folder) {
  return readdirSync(join(root, folder), { recursive: true })
    .map(name => name.replaceAll('\\', '/'))
    .filter(name => statSync(join(root, folder, name)).isFile())
}

/** Where Node finds a package from a folder. */
function packageAt(from, name) {
  const folder = posix.join(from, 'node_modules', name)
  if (existsSync(join(root, folder))) return folder
  if (from === '.') throw new Error(`${name} is not installed. Run npm ci.`)
  return packageAt(posix.dirname(from), name)
}

/** The relay's own modules, and the folders of the packages that they need. */
function imported() {
  const [modules, packages] = [new Set([ENTRY]), new Set()]
  for (const module of modules) {
    const { body } = parse(read(module), { ecmaVersion: 'latest', sourceType: 'module' })
    for (const name of body.flatMap(({ source }) => source?.value ?? [])) {
      if (name.startsWith('.')) modules.add(posix.join(posix.dirname(module), name))
      else if (!isBuiltin(name)) packages.add(packageAt('.', /^(@[^/]+\/)?[^/]+/.exec(name)[0]))
    }
  }
  for (const folder of packages) {
    const { dependencies = {} } = JSON.parse(read(`${folder}/package.json`))
    for (const name of Object.keys(dependencies)) packages.add(packageAt(folder, name))
  }
  return { modules, packages }
}

function filesOfPackage(folder) {
  const names = filesBelow(folder).filter(name => !UNWANTED.test(name))
  if (names.some(name => /\.node$|binding\.gyp$/.test(name)))
    throw new Error(`The relay must load no native code, and ${folder} has some.`)
  return names.filter(name => WANTED.test(name)).map(name => `${folder}/${name}`)
}

function programFiles() {
  const { modules, packages } = imported()
  return [
    ...modules,
    ...[...packages].flatMap(filesOfPackage),
    ...['mappings', 'views/relay'].flatMap(folder => filesBelow(folder).map(name => `${folder}/${name}`)),
    ...[...PAGE_ASSETS.values()].map(({ file }) => file),
    'views/desk/parts.njk',
    'package.json',
  ]
}

/** conda-forge's build of Node for Windows. Its licence stays where the package was unpacked. */
function fetchNode(prefix) {
  const flags = ['--yes', '--quiet', '--platform', 'win-64', '--no-deps', '--override-channels', '-c', 'conda-forge']
  const options = { env: { ...process.env, CONDA_OVERRIDE_WIN: '10' }, stdio: 'inherit' }
  try {
    execFileSync('micromamba', ['create', '--prefix', prefix, ...flags, 'nodejs>=20.19,<21'], options)
  } catch {
    throw new Error(
      "micromamba could not fetch node.exe. Install it, or give --node a folder with Node's own zip unpacked.",
    )
  }
  const record = readdirSync(join(prefix, 'conda-meta')).find(name => name.startsWith('nodejs-'))
  const { extracted_package_dir: unpacked } = JSON.parse(readFileSync(join(prefix, 'conda-meta', record), 'utf8'))
  return { program: join(prefix, 'node.exe'), licence: join(unpacked, 'info/licenses/LICENSE') }
}

async function pack({ program, licence }, to) {
  const zip = new ZipFile()
  const forWindows = name => Buffer.from(read(`bin/windows/${name}`).replace(/\r?\n/g, '\r\n'))
  zip.addBuffer(forWindows('relay.cmd'), 'Livetiming relay.cmd')
  zip.addBuffer(forWindows('read-me.txt'), 'Read me.txt')
  zip.addBuffer(readFileSync(program), 'program/node.exe')
  zip.addBuffer(readFileSync(licence), 'program/Node licence.txt')
  for (const file of programFiles()) zip.addFile(join(root, file), `program/${file}`)
  zip.end()
  await pipeline(zip.outputStream, createWriteStream(to))
}

const scratch = mkdtempSync(join(tmpdir(), 'livetiming-'))
try {
  const options = {
    node: { type: 'string' },
    to: { type: 'string', default: `livetiming-relay-${version}-windows.zip` },
  }
  const { node, to } = parseArgs({ options }).values
  await pack(
    node ? { program: join(node, 'node.exe'), licence: join(node, 'LICENSE') } : fetchNode(join(scratch, 'node')),
    to,
  )
  process.stdout.write(`${to}\n`)
} catch (error) {
  process.stderr.write(`${error.message}\n`)
  process.exitCode = 1
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
