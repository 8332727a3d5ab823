// The package as its users get it: packed, and unpacked into a program that has none of our development tools.
import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import t from 'tap'
import { table } from '../rig/feed.js'
import { needs, projectPath } from '../rig/needs.js'
import { scratch } from '../rig/node.js'

const output = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd })).stdout
const manifest = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'))

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

/** From a copy, since packing builds, and other tests are running from this build. */
async function packed() {
  const copy = scratch()
  const sources = manifest.files.filter(name => !name.startsWith('dist'))
  for (const name of [...sources, 'lib', 'package.json', 'tsconfig.json']) {
    cpSync(projectPath(name), join(copy, name), { recursive: true })
  }
  symlinkSync(projectPath('node_modules'), join(copy, 'node_modules'))
  write(join(copy, 'dist/lib/stale.js'), '')
  await output(copy, 'npm', 'pack', '--ignore-scripts=false')
  return join(copy, `${manifest.name}-${manifest.version}.tgz`)
}

async function programWith(tarball) {
  const folder = scratch()
  const home = join(folder, 'node_modules/livetiming')
  mkdirSync(home, { recursive: true })
  await output(home, 'tar', '-xzf', tarball, '--strip-components=1')
  for (const name of [...Object.keys(manifest.dependencies), '@types/node']) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true })
    symlinkSync(projectPath('node_modules', name), join(folder, 'node_modules', name))
  }
  write(join(folder, 'package.json'), '{ "type": "module" }')
  return { folder, home }
}

t.test('the packed package', needs('npm', 'tar'), async t => {
  const { folder, home } = await programWith(await packed())
  const run = (source, ...args) => {
    write(join(folder, 'program.js'), source)
    return output(folder, process.execPath, 'program.js', ...args)
  }

  t.test("runs the manual's examples", async t => {
    const page = readFileSync(projectPath('docs/integrator/library.md'), 'utf8')
    const [winners, node] = [...page.matchAll(/```js\n(.*?)```/gs)].map(([, source]) => source)
    const heats = [table(['1', '2'], 3, { key: 'a', name: 'Heat' }), table(['2', '1'], 1, { key: 'b', name: 'Final' })]
    write(join(folder, 'day.xml'), heats.join('\n'))
    t.equal(await run(winners, 'day.xml'), 'Heat: Driver 1\nFinal: Driver 2\n')
    t.equal(await run(node), '0 cars\n')
  })

  t.test('offers no inner module, and keeps nothing of an earlier build', async t => {
    await t.rejects(run("import 'livetiming/dist/lib/cli/main.js'"), { stderr: /ERR_PACKAGE_PATH_NOT_EXPORTED/ })
    t.notOk(readdirSync(join(home, 'dist/lib')).includes('stale.js'))
  })

  t.test('has types that a strict program compiles against, and that catch its mistakes', async t => {
    const program = `
      import { classify, fold, type Reading, readRecording, startNode } from 'livetiming'
      const reading: Reading = { cars: [{ number: '7', laps: 1 }] }
      fold([{ at: 0, reading }])
      for await (const snapshot of fold(readRecording('day.xml', { kind: 'race' }))) {
        const laps: number | null | undefined = classify(snapshot).rows[0]?.laps
        // @ts-expect-error
        classify(snapshot).rows[0]?.lapz
      }
      await (await startNode({ port: 0, feed: ['tcp://timing-pc:50000'], silence: 10 })).stop()
      // @ts-expect-error
      await startNode({ port: 'any' })`
    write(join(folder, 'typed.ts'), program)
    const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--types', 'node', 'typed.ts']
    const compiled = output(folder, process.execPath, projectPath('node_modules/typescript/bin/tsc'), ...flags)
    t.equal(await compiled.catch(error => error.stdout || error.message), '')
  })
})
