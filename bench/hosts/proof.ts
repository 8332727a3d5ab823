/** A club's years with the playbook, in the course of one race. */
import assert from 'node:assert/strict'
import { copyFileSync, readlinkSync } from 'node:fs'
import { basename } from 'node:path'
import { waitFor } from '../rig/programs.js'
import type { Outcome } from './checkout.js'
import type { Host } from './host.js'
import { RUN } from './image.js'
import { DOMAIN, openPorts } from './network.js'
import { leaksOn, playbookTold } from './secrets.js'
import { shell } from './shell.js'
import { type Site, VIEWERS } from './site.js'

/** Viewers may see errors only while nothing is left to answer them. */
type Viewers = 'none yet' | 'undisturbed' | 'cut off'

const OPERATOR = 'name=control&password=a-long-password'

function say(...[step = '', ...figures]: readonly (string | number)[]): void {
  process.stdout.write(`${`${step}`.padEnd(44)}${figures.map(figure => `${figure}`.padStart(9)).join('')}\n`)
}

function passed({ passed, said }: Outcome): void {
  assert.ok(passed, `The playbook failed:\n${said.slice(-3000)}`)
}

function refused({ passed, said }: Outcome, reason: RegExp): void {
  assert.ok(
    !passed && reason.test(said.replaceAll(/\s+/g, ' ')),
    `The playbook did not fail with ${reason}:\n${said.slice(-3000)}`,
  )
}

function releaseOn(host: Host): string {
  return basename(readlinkSync(`${host.root}/opt/livetiming/current`))
}

function servedCertificate(): Promise<string> {
  return shell(`openssl s_client -connect ${DOMAIN}:443 < /dev/null | openssl x509 -noout -serial`)
}

class Proof {
  readonly #site: Site
  readonly #front: Host
  /** The inventory's lines after the front's. */
  #further: readonly Host[] = []
  #invitation: string = ''

  constructor(site: Site) {
    this.#site = site
    this.#front = site.stage.hosts[0]
  }

  async all(): Promise<void> {
    const [front, second, third] = this.#site.stage.hosts
    say(`With ${VIEWERS} viewers`, 'seconds', 'laps', 'updates', 'errors')
    await this.#step('install on one host', 'none yet', () => this.#install())
    await this.#step('deploy a wrong setting, on the one host', 'cut off', () => this.#wrongSetting())
    await this.#step('make it a cluster of two', 'cut off', () => this.#runOn([second]))
    await this.#step('renew the certificate', 'undisturbed', () => this.#renew())
    await this.#step('be warned of a new format', 'undisturbed', () => this.#beWarned())
    await this.#step('deploy that, and have it fail', 'cut off', () => this.#moveFormatAndFail(second))
    await this.#step('deploy it well, and roll it back', 'cut off', () => this.#moveFormatAndBack())
    await this.#step('reboot the front', 'cut off', () => this.#reboot(front))
    await this.#step('add a third host', 'undisturbed', () => this.#runOn([second, third]))
    await this.#step('run it again', 'undisturbed', () => this.#changeNothing())
    await this.#step('deploy', 'undisturbed', () => this.#deploy())
    await this.#step('deploy a release that fails on the second', 'undisturbed', () => this.#deployBroken())
    await this.#step('roll back', 'undisturbed', () => this.#rollBack())
    await this.#step('reboot the second host', 'undisturbed', () => this.#reboot(second))
    await this.#step('remove the third host', 'undisturbed', () => this.#remove(third))
    await this.#step('look for the secrets', 'undisturbed', () => this.#keepsSecrets())
    await this.#step('lose all hosts, and restore on a new one', 'cut off', () => this.#restore())
    await this.#site.finish()
    say(`Passed. All ${await this.#site.compare(this.#hosts)} laps have the lone node's times.`)
  }

  get #hosts(): Host[] {
    return [this.#front, ...this.#further]
  }

  async #step(name: string, viewers: Viewers, work: () => Promise<void>): Promise<void> {
    const disperse = viewers === 'none yet' ? undefined : await this.#site.gather()
    const began = performance.now()
    await work()
    const seconds = Math.round((performance.now() - began) / 1000)
    const laps = await this.#site.caughtUp()
    const crowd = await disperse?.()
    say(name, seconds, laps, crowd?.updates ?? '-', crowd?.errors ?? '-')
    if (viewers === 'undisturbed') assert.deepEqual(crowd?.causes, {}, `Viewers met ${JSON.stringify(crowd?.causes)}`)
    await this.#site.compare(this.#hosts)
    for (const { place } of this.#hosts)
      assert.deepEqual(await openPorts(place), place === 'front' ? [22, 80, 443] : [22])
  }

  #play(playbook: string, ...variables: string[]): Promise<Outcome> {
    return this.#site.stage.checkout.play(playbook, ...variables)
  }

  async #runOn(further: readonly Host[]): Promise<void> {
    this.#further = further
    this.#site.stage.checkout.list(further)
    passed(await this.#play('site.yaml'))
    // Accounts reach every node, and each believes what nginx says of HTTPS.
    for (const _ of this.#hosts) await this.#signIn()
  }

  #allRun(release: string): void {
    for (const host of this.#hosts) assert.equal(releaseOn(host), release)
  }

  async #post(path: string, form: string): Promise<void> {
    const status = await this.#site.curl(path, '--data', form, '-o', '/dev/null', '-w', '%{http_code}')
    assert.match(status, /^30\d$/, `${path} answered ${status}.`)
  }

  #signIn(): Promise<void> {
    return this.#post('/desk/sign-in', OPERATOR)
  }

  async #install(): Promise<void> {
    await this.#site.stage.checkout.clone()
    const outcome = await this.#play('site.yaml', `domain=${DOMAIN}`, this.#site.settings())
    passed(outcome)
    this.#invitation = /https:\/\/[^/]+\/desk\/first-operator\?key=([\w-]+)/.exec(outcome.said)?.[1] ?? ''
    await this.#post('/desk/first-operator', `key=${this.#invitation}&${OPERATOR}`)
    assert.equal(await this.#front.run('livetiming user list'), 'control (operator)')
    refused(await this.#play('rollback.yaml'), /no earlier release/)
  }

  async #changeNothing(...variables: string[]): Promise<void> {
    const outcome = await this.#play('site.yaml', ...variables)
    passed(outcome)
    assert.equal(outcome.changed, 0, 'A second run changed something.')
    assert.doesNotMatch(outcome.said, /first-operator\?key/)
  }

  async #wrongSetting(): Promise<void> {
    refused(await this.#play('site.yaml', this.#site.settings('timezone: Nowhere\n')), /Nowhere.*The site is back on/s)
  }

  async #deploy(): Promise<void> {
    const before = releaseOn(this.#front)
    await this.#site.stage.checkout.release('lib/cli/node.ts', text => `${text}\nexport const NEWER = true\n`)
    const outcome = await this.#play('site.yaml')
    passed(outcome)
    assert.match(outcome.said, /moves no stored format/)
    assert.notEqual(releaseOn(this.#front), before)
    this.#allRun(releaseOn(this.#front))
  }

  /** It comes up on the front, so that the front has to go back as well. */
  async #deployBroken(): Promise<void> {
    const before = releaseOn(this.#front)
    const fault = `\nif ((await import('node:os')).hostname() === 'second') throw new Error('Broken on purpose')\n`
    await this.#site.stage.checkout.release('lib/cli/commands/serve.ts', text => text + fault)
    refused(await this.#play('site.yaml'), /did not come up on.*Broken on purpose.*The site is back on/s)
    this.#allRun(before)
    await this.#site.stage.checkout.withdraw()
  }

  async #rollBack(): Promise<void> {
    passed(await this.#play('rollback.yaml'))
    this.#allRun((await this.#front.run('git -C livetiming rev-parse HEAD~')).slice(0, 12))
  }

  async #reboot(host: Host): Promise<void> {
    await host.reboot()
    await waitFor('its node', async () => (await fetch(`http://${host.address}:8080/readyz`)).ok)
  }

  /** The timer's own service does it, once the certificate counts as old. */
  async #renew(): Promise<void> {
    const before = await servedCertificate()
    await this.#front.run(`
      systemctl is-active certbot.timer
      sed -i '1i renew_before_expiry = 20 years' /etc/letsencrypt/renewal/livetiming.conf
      systemctl start certbot.service`)
    await waitFor('the new certificate', async () => (await servedCertificate()) !== before)
    await waitFor('the old workers to end', () =>
      this.#front.run('! grep -qs "shutting dow[n]" /proc/[0-9]*/cmdline && echo ended'),
    )
  }

  /** The checkout still holds the release that was rolled back, which must not return by itself. */
  async #remove(host: Host): Promise<void> {
    const before = releaseOn(this.#front)
    await this.#runOn(this.#hosts.slice(1).filter(each => each !== host))
    this.#allRun(before)
    await assert.rejects(host.run(`exec 3<> /dev/tcp/${this.#front.address}/6379`), /refused/)
    await host.pullPlug()
  }

  async #beWarned(): Promise<void> {
    const before = releaseOn(this.#front)
    await this.#site.stage.checkout.release('lib/store/log/stored/format.ts', text =>
      text.replaceAll(/^\]\)$/gm, '  same => same,\n])'),
    )
    refused(await this.#play('site.yaml'), /moves these stored formats: log from \d+ to \d+\./)
    this.#allRun(before)
  }

  /** By then the front has written the new format, which the old release refuses. */
  async #moveFormatAndFail(host: Host): Promise<void> {
    const before = releaseOn(this.#front)
    const release = (await this.#front.run('git -C livetiming rev-parse HEAD')).slice(0, 12)
    await host.run(`chmod 700 /opt/livetiming/releases/${release}`)
    refused(await this.#play('site.yaml', 'confirm=yes'), /did not come up on.*The site is back on/s)
    this.#allRun(before)
    await host.run(`chmod 755 /opt/livetiming/releases/${release}`)
  }

  async #moveFormatAndBack(): Promise<void> {
    const before = releaseOn(this.#front)
    passed(await this.#play('site.yaml', 'confirm=yes'))
    assert.notEqual(releaseOn(this.#front), before)
    await this.#site.caughtUp()
    refused(await this.#play('rollback.yaml'), /would lose all that has happened since/)
    passed(await this.#play('rollback.yaml', 'confirm=yes'))
    this.#allRun(before)
    await this.#signIn()
    await this.#site.stage.checkout.withdraw()
  }

  async #keepsSecrets(): Promise<void> {
    const lasting = [this.#site.token, await this.#front.run('cat /etc/livetiming/redis-password')]
    await this.#front.run('echo a-decoy | tee /tmp/decoy | systemd-cat; journalctl --sync')
    const decoys = await leaksOn(this.#front, ['a-decoy'])
    assert.ok(decoys.includes('front: journal') && decoys.includes('front: /tmp/decoy'), 'The search finds nothing.')
    const secrets = [...lasting, this.#invitation]
    assert.deepEqual((await Promise.all(this.#hosts.map(host => leaksOn(host, secrets)))).flat(), [])
    assert.ok(!playbookTold(lasting), 'The playbook printed a secret.')
  }

  /** From the nightly service's backup on the second host. The domain then leads to the new one. */
  async #restore(): Promise<void> {
    const { hosts, sources, checkout } = this.#site.stage
    const backup = await hosts[1].run(`
      systemctl is-active --quiet livetiming-backup.timer
      systemctl start livetiming-backup.service
      ls /var/backups/livetiming/$(date +%F).tar.gz`)
    copyFileSync(hosts[1].root + backup, `${RUN}/backup.tar.gz`)
    await Promise.all(this.#hosts.map(host => host.pullPlug()))
    this.#further = []
    await this.#front.rent(sources)
    await checkout.clone()
    copyFileSync(`${RUN}/backup.tar.gz`, `${this.#front.root}/root/backup.tar.gz`)
    const variables = [`domain=${DOMAIN}`, this.#site.settings(), 'restore=../../backup.tar.gz']
    passed(await this.#play('site.yaml', ...variables))
    await this.#signIn()
    await this.#changeNothing(...variables)
  }
}

export function prove(site: Site): Promise<void> {
  return new Proof(site).all()
}
