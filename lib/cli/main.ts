import { readFileSync } from 'node:fs'
import { Command } from 'commander'
import { projectFile } from '../base/project-files.js'
import { addSettings } from './flags/settings.js'

/** Loading all of them takes most of a second, so only the one that is named is loaded. */
const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  serve: async () => (await import('./commands/serve.js')).serveCommand(),
  demo: async () => (await import('./commands/demo.js')).demoCommand(),
  replay: async () => (await import('./commands/replay.js')).replayCommand(),
  simulate: async () => (await import('./commands/simulate.js')).simulateCommand(),
  relay: async () => (await import('./commands/relay.js')).relayCommand(),
  read: async () => (await import('./commands/read.js')).readCommand(),
  load: async () => (await import('./commands/load.js')).loadCommand(),
  migrate: async () => (await import('./commands/migrate.js')).migrateCommand(),
  import: async () => (await import('./commands/import.js')).importCommand(),
  export: async () => (await import('./commands/export.js')).exportCommand(),
  backup: async () => (await import('./commands/backup.js')).backupCommand(),
  user: async () => (await import('./commands/user.js')).userCommand(),
  standings: async () => (await import('./commands/standings.js')).standingsCommand(),
}

function commandsNamed(name: string = ''): Promise<Command[]> {
  const named = Object.entries(COMMANDS).filter(([each]) => each === name || !Object.hasOwn(COMMANDS, name))
  return Promise.all(named.map(([, load]) => load()))
}

export async function main(argv: readonly string[]): Promise<void> {
  const { version } = JSON.parse(readFileSync(projectFile('package.json'), 'utf8')) as { version: string }
  const program = new Command('livetiming').description('Live timing for motor racing').version(version)
  for (const command of await commandsNamed(argv[2])) program.addCommand(command)
  addSettings(program, commandsNamed)
  // A reader such as `head` that has seen enough is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1))
  try {
    await program.parseAsync(argv)
  } catch (error) {
    process.stderr.write(`${error instanceof Error ? error.message : error}\n`, () => process.exit(1))
  }
}
