import { DraftWarnings as DraftWarnings_04d077c4cb07b0d3c2b6ecb2099974c4 } from '../../../components/admin/editing/DraftWarnings'
import { BlockTitle as BlockTitle_d73456c5131758bc346ea37558280f38 } from '../../../components/admin/BlockTitle'
import { RscEntryLexicalCell as RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { RscEntryLexicalField as RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { LexicalDiffComponent as LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e } from '@payloadcms/richtext-lexical/rsc'
import { FixedToolbarFeatureClient as FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BlocksFeatureClient as BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { OrderedListFeatureClient as OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UnorderedListFeatureClient as UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { InlineToolbarFeatureClient as InlineToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { LinkFeatureClient as LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { SuperscriptFeatureClient as SuperscriptFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { SubscriptFeatureClient as SubscriptFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { StrikethroughFeatureClient as StrikethroughFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { InlineCodeFeatureClient as InlineCodeFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BoldFeatureClient as BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ItalicFeatureClient as ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { ParagraphFeatureClient as ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { TableFeatureClient as TableFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { UploadFeatureClient as UploadFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { HorizontalRuleFeatureClient as HorizontalRuleFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { BlockquoteFeatureClient as BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { HeadingFeatureClient as HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864 } from '@payloadcms/richtext-lexical/client'
import { OverviewComponent as OverviewComponent_a8a977ebc872c5d5ea7ee689724c0860 } from '@payloadcms/plugin-seo/client'
import { MetaTitleComponent as MetaTitleComponent_a8a977ebc872c5d5ea7ee689724c0860 } from '@payloadcms/plugin-seo/client'
import { MetaDescriptionComponent as MetaDescriptionComponent_a8a977ebc872c5d5ea7ee689724c0860 } from '@payloadcms/plugin-seo/client'
import { MetaImageComponent as MetaImageComponent_a8a977ebc872c5d5ea7ee689724c0860 } from '@payloadcms/plugin-seo/client'
import { PreviewComponent as PreviewComponent_a8a977ebc872c5d5ea7ee689724c0860 } from '@payloadcms/plugin-seo/client'
import { SelectionUses as SelectionUses_2271a9e07380cf14c3936b9fda988445 } from '../../../components/admin/editing/UsesNotice'
import { DraftGuard as DraftGuard_c6bb52fa7d1c36de8fe30ed3afd1f59f } from '../../../components/admin/editing/DraftGuard'
import { ShareOpenForm as ShareOpenForm_a2f59444c4c12286db0b2eeb4ed6ecd4 } from '../../../components/admin/editing/KeepEdits'
import { OpenNewRows as OpenNewRows_f5df13f1cb6592d3cfdce2d9cf72ee83 } from '../../../components/admin/editing/OpenNewRows'
import { DocumentUses as DocumentUses_2271a9e07380cf14c3936b9fda988445 } from '../../../components/admin/editing/UsesNotice'
import { ShareLink as ShareLink_507a831c604b270b890615261a82c79b } from '../../../components/admin/ShareLink'
import { PublishButton as PublishButton_6550670a8dc50884e5ea487af6bd893b } from '../../../components/admin/editing/PublishButton'
import { Versions as Versions_9fc97c4165b8d918f59539f5b0aec4da } from '../../../components/admin/staff/Versions'
import { TextListField as TextListField_89b8ad0b70f662b25542f0f802813862 } from '../../../components/admin/editing/TextListField'
import { BackGuard as BackGuard_82887f4e9d720e6eedb092de6799bf54 } from '../../../components/admin/editing/BackGuard'
import { ReviewNotice as ReviewNotice_eb31b6f11e596d9d92054f9846df6906 } from '../../../components/admin/review/ReviewNotice'
import { DayCell as DayCell_ddd411ad4e863f61a821e85a440167eb } from '../../../components/admin/editing/DayField'
import { DayField as DayField_ddd411ad4e863f61a821e85a440167eb } from '../../../components/admin/editing/DayField'
import { SlugField as SlugField_d66ddfc75b0270bf9636e30c2125444d } from '../../../components/admin/SlugField'
import { SubmitButton as SubmitButton_c4c636f615d28f02dedfab68f19beaed } from '../../../components/admin/review/SubmitButton'
import { Answers as Answers_7928fcabe032956cc7a64e7ba42204dd } from '../../../components/admin/Answers'
import { InboxTools as InboxTools_b360b871962a4a097421f0aa69390f2b } from '../../../components/admin/inbox/InboxTools'
import { SecondFactor as SecondFactor_dbf24c157c60ba97d32af519b939da71 } from '../../../components/admin/staff/SecondFactor'
import { Invite as Invite_5cd8c0cbb9c4e13f56b3b774b0fb77b2 } from '../../../components/admin/staff/Invite'
import { IssueKey as IssueKey_39b98b7d8d62bb330e7b402bdc922696 } from '../../../components/admin/staff/IssueKey'
import { SendTest as SendTest_3b332b997e56dfa6239ddc9363a0a06e } from '../../../components/admin/WebhookActions'
import { JsonView as JsonView_54cb2230974b91d8eefd5fff4f43c442 } from '../../../components/admin/JsonView'
import { SendAgain as SendAgain_3b332b997e56dfa6239ddc9363a0a06e } from '../../../components/admin/WebhookActions'
import { RowTitle as RowTitle_d9fdfdaf48096bb93c865fc23af6c372 } from '../../../components/admin/RowTitle'
import { ArrayField as ArrayField_3817bf644402e67bfe6577f60ef982de } from '@payloadcms/ui'
import { AccentPicker as AccentPicker_8a315f610f9998c27125fe12d28433c3 } from '../../../components/admin/AccentPicker'
import { Holdings as Holdings_bf65b9cff83ba6d9e39f8b540ac8a0cd } from '../../../components/admin/inbox/Holdings'
import { Icon as Icon_81fda60f3e3709e861f40982a767707d } from '../../../components/admin/Brand'
import { Logo as Logo_81fda60f3e3709e861f40982a767707d } from '../../../components/admin/Brand'
import { Dashboard as Dashboard_af669912e06d01f0ca1b5c3178684fc9 } from '../../../components/admin/dashboard/Dashboard'
import { NavLinks as NavLinks_c025f118f75d1c67ec1517e1fc784abd } from '../../../components/admin/NavLinks'
import { KeepEdits as KeepEdits_a2f59444c4c12286db0b2eeb4ed6ecd4 } from '../../../components/admin/editing/KeepEdits'
import { LoginView as LoginView_0ba0ad49be123be8dd24d52c0ab53e4e } from '../../../components/admin/staff/LoginView'
import { ImportView as ImportView_9f4c1248a9594c235a871ba4f4fe9e66 } from '../../../components/admin/ImportView'
import { CollectionCards as CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1 } from '@payloadcms/next/rsc'
import { S3ClientUploadHandler as S3ClientUploadHandler_f97aa6c64367fa259c5bc0567239ef24 } from '@payloadcms/storage-s3/client'

/** @type import('payload').ImportMap */
export const importMap = {
  "/components/admin/editing/DraftWarnings#DraftWarnings": DraftWarnings_04d077c4cb07b0d3c2b6ecb2099974c4,
  "/components/admin/BlockTitle#BlockTitle": BlockTitle_d73456c5131758bc346ea37558280f38,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalCell": RscEntryLexicalCell_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#RscEntryLexicalField": RscEntryLexicalField_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/rsc#LexicalDiffComponent": LexicalDiffComponent_44fe37237e0ebf4470c9990d8cb7b07e,
  "@payloadcms/richtext-lexical/client#FixedToolbarFeatureClient": FixedToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BlocksFeatureClient": BlocksFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#OrderedListFeatureClient": OrderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UnorderedListFeatureClient": UnorderedListFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#InlineToolbarFeatureClient": InlineToolbarFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#LinkFeatureClient": LinkFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#SuperscriptFeatureClient": SuperscriptFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#SubscriptFeatureClient": SubscriptFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#StrikethroughFeatureClient": StrikethroughFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#InlineCodeFeatureClient": InlineCodeFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BoldFeatureClient": BoldFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ItalicFeatureClient": ItalicFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#ParagraphFeatureClient": ParagraphFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#TableFeatureClient": TableFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#UploadFeatureClient": UploadFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#HorizontalRuleFeatureClient": HorizontalRuleFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#BlockquoteFeatureClient": BlockquoteFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/richtext-lexical/client#HeadingFeatureClient": HeadingFeatureClient_e70f5e05f09f93e00b997edb1ef0c864,
  "@payloadcms/plugin-seo/client#OverviewComponent": OverviewComponent_a8a977ebc872c5d5ea7ee689724c0860,
  "@payloadcms/plugin-seo/client#MetaTitleComponent": MetaTitleComponent_a8a977ebc872c5d5ea7ee689724c0860,
  "@payloadcms/plugin-seo/client#MetaDescriptionComponent": MetaDescriptionComponent_a8a977ebc872c5d5ea7ee689724c0860,
  "@payloadcms/plugin-seo/client#MetaImageComponent": MetaImageComponent_a8a977ebc872c5d5ea7ee689724c0860,
  "@payloadcms/plugin-seo/client#PreviewComponent": PreviewComponent_a8a977ebc872c5d5ea7ee689724c0860,
  "/components/admin/editing/UsesNotice#SelectionUses": SelectionUses_2271a9e07380cf14c3936b9fda988445,
  "/components/admin/editing/DraftGuard#DraftGuard": DraftGuard_c6bb52fa7d1c36de8fe30ed3afd1f59f,
  "/components/admin/editing/KeepEdits#ShareOpenForm": ShareOpenForm_a2f59444c4c12286db0b2eeb4ed6ecd4,
  "/components/admin/editing/OpenNewRows#OpenNewRows": OpenNewRows_f5df13f1cb6592d3cfdce2d9cf72ee83,
  "/components/admin/editing/UsesNotice#DocumentUses": DocumentUses_2271a9e07380cf14c3936b9fda988445,
  "/components/admin/ShareLink#ShareLink": ShareLink_507a831c604b270b890615261a82c79b,
  "/components/admin/editing/PublishButton#PublishButton": PublishButton_6550670a8dc50884e5ea487af6bd893b,
  "/components/admin/staff/Versions#Versions": Versions_9fc97c4165b8d918f59539f5b0aec4da,
  "/components/admin/editing/TextListField#TextListField": TextListField_89b8ad0b70f662b25542f0f802813862,
  "/components/admin/editing/BackGuard#BackGuard": BackGuard_82887f4e9d720e6eedb092de6799bf54,
  "/components/admin/review/ReviewNotice#ReviewNotice": ReviewNotice_eb31b6f11e596d9d92054f9846df6906,
  "/components/admin/editing/DayField#DayCell": DayCell_ddd411ad4e863f61a821e85a440167eb,
  "/components/admin/editing/DayField#DayField": DayField_ddd411ad4e863f61a821e85a440167eb,
  "/components/admin/SlugField#SlugField": SlugField_d66ddfc75b0270bf9636e30c2125444d,
  "/components/admin/review/SubmitButton#SubmitButton": SubmitButton_c4c636f615d28f02dedfab68f19beaed,
  "/components/admin/Answers#Answers": Answers_7928fcabe032956cc7a64e7ba42204dd,
  "/components/admin/inbox/InboxTools#InboxTools": InboxTools_b360b871962a4a097421f0aa69390f2b,
  "/components/admin/staff/SecondFactor#SecondFactor": SecondFactor_dbf24c157c60ba97d32af519b939da71,
  "/components/admin/staff/Invite#Invite": Invite_5cd8c0cbb9c4e13f56b3b774b0fb77b2,
  "/components/admin/staff/IssueKey#IssueKey": IssueKey_39b98b7d8d62bb330e7b402bdc922696,
  "/components/admin/WebhookActions#SendTest": SendTest_3b332b997e56dfa6239ddc9363a0a06e,
  "/components/admin/JsonView#JsonView": JsonView_54cb2230974b91d8eefd5fff4f43c442,
  "/components/admin/WebhookActions#SendAgain": SendAgain_3b332b997e56dfa6239ddc9363a0a06e,
  "/components/admin/RowTitle#RowTitle": RowTitle_d9fdfdaf48096bb93c865fc23af6c372,
  "@payloadcms/ui#ArrayField": ArrayField_3817bf644402e67bfe6577f60ef982de,
  "/components/admin/AccentPicker#AccentPicker": AccentPicker_8a315f610f9998c27125fe12d28433c3,
  "/components/admin/inbox/Holdings#Holdings": Holdings_bf65b9cff83ba6d9e39f8b540ac8a0cd,
  "/components/admin/Brand#Icon": Icon_81fda60f3e3709e861f40982a767707d,
  "/components/admin/Brand#Logo": Logo_81fda60f3e3709e861f40982a767707d,
  "/components/admin/dashboard/Dashboard#Dashboard": Dashboard_af669912e06d01f0ca1b5c3178684fc9,
  "/components/admin/NavLinks#NavLinks": NavLinks_c025f118f75d1c67ec1517e1fc784abd,
  "/components/admin/editing/KeepEdits#KeepEdits": KeepEdits_a2f59444c4c12286db0b2eeb4ed6ecd4,
  "/components/admin/staff/LoginView#LoginView": LoginView_0ba0ad49be123be8dd24d52c0ab53e4e,
  "/components/admin/ImportView#ImportView": ImportView_9f4c1248a9594c235a871ba4f4fe9e66,
  "@payloadcms/next/rsc#CollectionCards": CollectionCards_f9c02e79a4aed9a3924487c0cd4cafb1,
  "@payloadcms/storage-s3/client#S3ClientUploadHandler": S3ClientUploadHandler_f97aa6c64367fa259c5bc0567239ef24
}
