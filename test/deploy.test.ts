// The files in deploy/ name things of the product's. These tests keep the two from drifting apart.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import t from 'tap'
import { parse } from 'yaml'
import { serveCommand } from '../lib/cli/commands/serve.js'
import { LOG_FORMAT } from '../lib/store/log/log.js'
import { projectPath } from './rig/needs.js'
import { run } from './rig/node.js'

const read = (...path) => readFileSync(projectPath('deploy', ...path), 'utf8')
const everything = readdirSync(projectPath('deploy'), { recursive: true })
  .filter(name => statSync(projectPath('deploy', name)).isFile())
  .map(name => read(name).replace(/^\s*#.*/gm, ''))
  .join('\n')
const missing = (names, known) => [...new Set(names)].filter(name => !known.includes(name))

t.test('each variable is a setting of a node', async t => {
  const settings = serveCommand().options.map(flag => `LIVETIMING_${flag.name().replaceAll('-', '_').toUpperCase()}`)
  t.same(missing(everything.match(/LIVETIMING_[A-Z_]+/g), [...settings, 'LIVETIMING_CONFIG']), [])
})

t.test('the playbook gives a node only settings that it has', async t => {
  const keys = read('templates/node.yaml.j2').match(/^[a-z-]+(?=:)/gm)
  t.ok(keys.includes('redis'))
  t.same(
    missing(
      keys,
      serveCommand().options.map(flag => flag.name()),
    ),
    [],
  )
})

t.test('the playbook takes every nginx file, and finds each line that it edits', async t => {
  const edits = parse(read('vars.yaml')).nginx_edits
  t.same(Object.keys(edits).sort(), readdirSync(projectPath('nginx')).sort())
  for (const [name, pairs] of Object.entries(edits))
    for (const [pattern] of pairs) t.match(read('../nginx', name), new RegExp(pattern, 'm'), `${name}: ${pattern}`)
})

t.test('a release tells the playbook of every format that a node stores', async t => {
  const declared = readdirSync(projectPath('lib'), { recursive: true })
    .filter(name => name.endsWith('.ts'))
    .flatMap(name => read('../lib', name).match(/(?<=new StoredFormat(?:<.*>)?\(\s*')[^']+/g) ?? [])
  const listed = JSON.parse((await run(['formats'])).stdout)
  t.equal(listed.log, LOG_FORMAT)
  t.same(missing(declared, Object.keys(listed)).sort(), ['batch', 'mapping', 'relay settings', 'season', 'spool'])
})

t.test('the image is given all that the package needs to run', async t => {
  const { files } = JSON.parse(readFileSync(projectPath('package.json'), 'utf8'))
  const needed = missing(files, ['docs', 'nginx', 'deploy', 'CHANGELOG.md']).map(
    path => `!${path.replace(/^dist\/(types\/)?/, '')}`,
  )
  t.same(missing(needed, read('Dockerfile.dockerignore').split('\n')), [])
})

t.test('the adapter gives each measure that the autoscaler asks for', async t => {
  const autoscaler = parse(read('kubernetes/autoscaler.yaml'))
  const asked = autoscaler.spec.metrics.flatMap(({ pods }) => pods?.metric.name ?? [])
  t.same(
    asked,
    parse(read('prometheus-adapter.yaml')).rules.map(rule => rule.name.as),
  )
})
