// Makes a fresh clone runnable. node_modules may not exist yet, so what needs it is imported late.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = new URL('..', import.meta.url)
const inProject = path => fileURLToPath(new URL(path, root))

function node(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}

const tsc = inProject('node_modules/typescript/bin/tsc')
// `npm install --global` from a git URL hands its flag down to here.
const install = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--global=false']
if (!existsSync(tsc)) node(process.env.npm_execpath, ...install)

/** What was compiled from a file that has gone would go on running, and would give this build an epoch of its own. */
function removeStale() {
  for (const name of readdirSync(inProject('dist'), { recursive: true })) {
    const [, stem] = /^(?!public)(?:types[/\\])?(.*)\.(?:js|js\.map|d\.ts)$/.exec(name) ?? []
    if (stem && !existsSync(inProject(`${stem}.ts`))) rmSync(inProject(`dist/${name}`))
  }
}

const withTests = process.argv.includes('--tests')
node(tsc, '--project', withTests ? 'test' : '.')
removeStale()

const { viewersHtmx, wholeHtmx } = await import('./htmx.js')
mkdirSync(inProject('dist/public'), { recursive: true })
writeFileSync(inProject('dist/public/htmx.js'), wholeHtmx())
writeFileSync(inProject('dist/public/htmx-core.js'), viewersHtmx())

const { minify } = await import('terser')
for (const name of readdirSync(inProject('public'), { recursive: true }).filter(file => file.endsWith('.js'))) {
  const { code } = await minify(readFileSync(inProject(`public/${name}`), 'utf8'), {
    ecma: 5,
    compress: false,
    safari10: true,
  })
  mkdirSync(dirname(inProject(`dist/public/${name}`)), { recursive: true })
  writeFileSync(inProject(`dist/public/${name}`), code)
}

if (withTests) {
  // tap must rebuild itself once after an install, to drop the plugin that .taprc turns off.
  await import('@tapjs/core')
  const { signature } = await import('@tapjs/test')
  if (signature.includes('typescript')) node(inProject('node_modules/tap/dist/esm/run.mjs'), 'build')
}
