/** The journalists' posts at the desk. */
import { HttpError } from '../../base/http-error.js'
import type { ActionPages } from '../../desk/action-pages.js'
import type { Form } from '../../desk/forms.js'
import type { DeskPage } from '../../desk/pages.js'
import { postIn } from '../../timing/corrections/refusal.js'
import type { Deed } from '../../timing/model/action.js'
import type { Session } from '../../timing/model/snapshot.js'

function postsPage(session: Session): DeskPage {
  const posts = session.ticker.filter(item => item.type === 'post').reverse()
  posts.sort((a, b) => Number(b.pinned) - Number(a.pinned))
  return { template: 'ticker/desk/posts', title: 'Posts', path: '/posts', facts: { posts } }
}

function postPage(session: Session, id: string): DeskPage {
  const post = postIn(session, id)
  if (!post) throw new HttpError(404, 'There is no such post in this session. It may have been withdrawn.')
  return { template: 'ticker/desk/post', title: 'Edit a post', path: `/posts/${post.id}`, facts: { post } }
}

/** A list that has been open for a while must not destroy a text that its reader has never seen. */
function withdrawal(form: Form, post: string, session: Session): Deed {
  const [read, current] = [form.has('revision') && form.whole('revision'), postIn(session, post)?.revision]
  if (read && current && read !== current)
    throw new HttpError(409, 'Someone has edited this post since, so it was not withdrawn. Read it first.')
  return { type: 'withdraw', post }
}

export function addPostPages(pages: ActionPages): void {
  const form: ActionPages['form'] = (path, handling) =>
    pages.form(path, { ...handling, facts: (session, id) => ({ post: postIn(session, id) }) })

  pages.link('/posts', 'Posts')
  pages.page('/posts', postsPage)
  pages.page('/posts/:named', postPage)
  form('/posts', {
    deed: typed => ({ type: 'post', text: typed.text('text'), pinned: typed.yes('pinned') }),
    from: postsPage,
  })
  form('/posts/:named', {
    deed: (typed, post) => ({ type: 'edit', post, text: typed.text('text'), revision: typed.whole('revision') }),
    // Where the post has been withdrawn meanwhile, the text is offered as a new one.
    from: (session, _, post) => (postIn(session, post) ? postPage(session, post) : postsPage(session)),
    next: postsPage,
  })
  form('/posts/:named/pin', {
    deed: (_, post) => ({ type: 'pin', post, pinned: true }),
    from: postsPage,
  })
  form('/posts/:named/unpin', {
    deed: (_, post) => ({ type: 'pin', post, pinned: false }),
    from: postsPage,
  })
  form('/posts/:named/withdraw', { deed: withdrawal, from: postsPage })
}
