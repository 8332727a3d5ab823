// Both pods, each with the root, the volumes, the user and the settings that its manifest gives it.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { get } from 'node:https'
import { dirname, join } from 'node:path'
import t from 'tap'
import { MOST_HEAP_MB } from '../lib/features/setup/commands.js'
import { accountsFile, classification, TOKENS } from './desk/rig.js'
import { needs, projectPath, sharedPath } from './rig/needs.js'
import { scratch, TOKEN } from './rig/node.js'
import { bytesOf, podIn, startPod } from './rig/pod.js'
import { freePort } from './rig/ports.js'
import { startRedis } from './rig/redis.js'
import { until } from './rig/until.js'

const [NODE, NGINX] = [podIn('nodes.yaml'), podIn('nginx.yaml')]
/** What a process takes beside its heap. */
const BESIDE_HEAP = bytesOf('256Mi')

function nodeImage() {
  const dockerfile = readFileSync(projectPath('deploy/Dockerfile'), 'utf8')
  const stated = word => new RegExp(`^${word} (.*)`, 'm').exec(dockerfile)[1]
  const copied = readFileSync(projectPath('deploy/Dockerfile.dockerignore'), 'utf8').match(/(?<=^!).*/gm)
  return {
    program: 'node',
    files: Object.fromEntries([...copied, 'dist', 'node_modules'].map(name => [`/app/${name}`, projectPath(name)])),
    env: Object.fromEntries(
      stated('ENV')
        .split(' ')
        .map(pair => pair.split('=')),
    ),
    command: ['ENTRYPOINT', 'CMD'].flatMap(word => JSON.parse(stated(word))),
  }
}

/** As the manual makes it, but on free ports of loopback. */
function configMap(ports) {
  const folder = scratch()
  for (const name of readdirSync(projectPath('nginx'))) {
    const config = readFileSync(projectPath('nginx', name), 'utf8')
    writeFileSync(
      join(folder, name),
      config.replace(/listen (?:127\.0\.0\.1:)?(\d+)/g, (_, port) => `listen 127.0.0.1:${ports[port]}`),
    )
  }
  copyFileSync(projectPath('deploy/start-nginx.sh'), join(folder, 'start-nginx.sh'))
  return folder
}

function certificate() {
  const cwd = scratch()
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1'
  execFileSync('openssl', `${request} -keyout privkey.pem -out fullchain.pem`.split(' '), { cwd, stdio: 'ignore' })
  return cwd
}

t.test('neither pod is root or can write to its image', async t => {
  for (const { security } of [NODE, NGINX]) {
    t.match(security, { runAsNonRoot: true, runAsUser: Number, readOnlyRootFilesystem: true })
  }
  const lowest =
    NGINX.security.sysctls?.find(({ name }) => name === 'net.ipv4.ip_unprivileged_port_start')?.value ?? 1024
  t.same(
    NGINX.ports.filter(({ containerPort }) => containerPort < Number(lowest)),
    [],
    'nginx may open its ports',
  )
})

t.test("a node's limit has room for the largest import beside all that the node asks for", async t => {
  const { requests, limits } = NODE.resources
  t.ok(bytesOf(requests.memory) + bytesOf(`${MOST_HEAP_MB}Mi`) + BESIDE_HEAP <= bytesOf(limits.memory))
})

t.test('the pods at work', needs('shared', 'bwrap', 'nginx', 'redis-server', 'openssl'), async t => {
  const [port, inner, secure, plain] = [await freePort(), await freePort(), await freePort(), await freePort()]
  const [url, tls] = [`http://127.0.0.1:${inner}`, certificate()]
  const node = startPod(t, NODE, {
    image: nodeImage(),
    folders: { accounts: dirname(await accountsFile()) },
    env: {
      PORT: port,
      LIVETIMING_HOST: '127.0.0.1',
      LIVETIMING_REDIS: (await startRedis(t)).url,
      LIVETIMING_TOKEN: TOKEN,
      LIVETIMING_TRUST_PROXY: '127.0.0.1',
      LIVETIMING_WARM: url,
    },
  })
  const ready = (pod, at) =>
    until('the pod to be ready', async () => (await fetch(at + NODE.readinessProbe.httpGet.path)).ok, 30_000).catch(
      () => Promise.reject(new Error(pod.said)),
    )
  await ready(node, `http://127.0.0.1:${port}`)
  const nginx = startPod(t, NGINX, {
    image: { program: 'nginx' },
    folders: { configuration: configMap({ 8000: inner, 443: secure, 80: plain }), certificate: tls },
    env: { NODES: `127.0.0.1:${port}` },
  })
  await ready(nginx, url)
  const ask = (path, body?, token = TOKENS.operator) =>
    fetch(url + path, { method: body ? 'POST' : 'GET', body, headers: { Authorization: `Bearer ${token}` } })

  t.test('nginx serves the race over TLS, and can write its cache', async t => {
    await ask('/ingest', classification(), TOKEN)
    const [answer] = await once(
      get(`https://127.0.0.1:${secure}/`, { ca: readFileSync(join(tls, 'fullchain.pem')) }),
      'response',
    )
    t.match(Buffer.concat(await answer.toArray()).toString(), 'Driver Seven')
    t.notMatch(nginx.said, /\[(crit|emerg)\]/)
  })

  t.test('a race of six hours is uploaded, and is in the backup and the site', async t => {
    const [form, name] = [new FormData(), 'watkins-glen-2025-6h.analysis.csv.gz']
    form.append('file', new Blob([readFileSync(sharedPath('results/alkamel-csv', name))]), name)
    const uploaded = await ask('/desk/files/import', form)
    t.match(await uploaded.json(), { imported: [/imported/] })
    const { id } = await until('the race', async () =>
      (await (await ask('/api/v1/sessions')).json()).sessions.find(each => /watkins/.test(each.id)),
    )
    for (const download of ['backup', 'export']) {
      const answer = await ask(`/desk/files/${download}`)
      t.same([answer.status, Buffer.from(await answer.arrayBuffer()).includes(id)], [200, true], download)
    }
  })

  t.test('an account is added, though the secret is read-only', async t => {
    const answer = await ask(
      '/desk/accounts',
      new URLSearchParams({ name: 'clerk', role: 'operator', password: 'chequered flag' }),
    )
    t.equal(answer.status, 200)
    t.match(await (await ask('/desk/accounts')).text(), 'clerk')
  })

  t.test('neither passed its memory limit', async t => {
    for (const [{ peakBytes }, { name, resources }] of [
      [node, NODE],
      [nginx, NGINX],
    ]) {
      t.ok(
        peakBytes > 0 && peakBytes < bytesOf(resources.limits.memory),
        `${name} took ${Math.round(peakBytes / 1e6)} MB`,
      )
    }
  })
})
