// Loaded into a node by clock.ts.
import { statSync } from 'node:fs'

Date.now = () => Math.round(statSync(process.env.CLOCK_FILE).mtimeMs)
