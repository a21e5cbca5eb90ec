import { schedulePublishHandler } from '@payloadcms/ui/utilities/schedulePublishHandler'
import type { ServerFunction } from 'payload'
import { isEditor } from '@/lib/roles'

/** Payload's own handler lets any account add a schedule, or cancel anyone's. */
export const schedulePublish: ServerFunction = (args) =>
  isEditor(args.req.user)
    ? schedulePublishHandler(args)
    : { error: 'Only editors and admins can schedule.' }
