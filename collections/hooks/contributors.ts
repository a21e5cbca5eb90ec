import {
  APIError,
  type CollectionBeforeChangeHook,
  type CollectionBeforeOperationHook,
} from 'payload'
import { isEditor } from '@/lib/roles'

/** Saved as anything but a draft, a contributor's edit would replace or unpublish the live post. */
export const saveContributionsAsDrafts: CollectionBeforeOperationHook = ({
  args,
  operation,
  req,
}) => {
  if (!req.user || isEditor(req.user)) return
  if (operation === 'create' || operation === 'update') {
    const movesToTrash = 'data' in args && 'deletedAt' in args.data && Boolean(args.data.deletedAt)
    Object.assign(args, { draft: !movesToTrash })
  }
}

export const refusePublishingByContributors: CollectionBeforeChangeHook = ({ data, req }) => {
  if (req.user && !isEditor(req.user) && data._status === 'published') {
    throw new APIError('Contributors save drafts. Ask an editor to publish.', 403)
  }
}
