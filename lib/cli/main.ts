import { Command } from 'commander'
import { backupCommand } from './backup.js'
import { demoCommand } from './demo.js'
import { exportCommand } from './export.js'
import { importCommand } from './import.js'
import { loadCommand } from './load.js'
import { migrateCommand } from './migrate.js'
import { readCommand } from './read.js'
import { relayCommand } from './relay.js'
import { replayCommand } from './replay.js'
import { serveCommand } from './serve.js'
import { addSettings } from './settings.js'
import { standingsCommand } from './standings.js'
import { userCommand } from './user.js'

const COMMANDS: readonly (() => Command)[] = [
  serveCommand,
  demoCommand,
  replayCommand,
  relayCommand,
  readCommand,
  loadCommand,
  migrateCommand,
  importCommand,
  exportCommand,
  backupCommand,
  userCommand,
  standingsCommand,
]

export async function main(argv: readonly string[]): Promise<void> {
  const program = new Command('livetiming').description('Live timing for motor racing')
  for (const command of COMMANDS) program.addCommand(command())
  addSettings(program)
  // A reader such as `head` that has seen enough is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1))
  try {
    await program.parseAsync(argv)
  } catch (error) {
    process.stderr.write(`${error instanceof Error ? error.message : error}\n`, () => process.exit(1))
  }
}
