/** The floor for reading: saxes over the bytes, with nothing done about what it finds. */
import { takeFeed } from './feed.js'

takeFeed(parser => parser.on('opentag', () => {}))
