import { apiScanner } from './api/api-scanner'
import { cloudScanner } from './cloud/cloud-scanner'
import {
  drupalScanner,
  joomlaScanner,
  sharepointScanner,
  wordpressScanner,
} from './cms/cms-scanners'
import { urlFuzzer } from './fuzzer/url-fuzzer'
import { kubernetesScanner } from './kubernetes/kubernetes-scanner'
import { websiteRecon } from './recon/website-recon'
import type { Tool } from './tool'
import { virtualHosts } from './vhosts/virtual-hosts'
import { wafDetector } from './waf/waf-detector'
import { websiteScanner } from './website/website-scanner'

export const webTools: Tool[] = [
  websiteScanner,
  urlFuzzer,
  websiteRecon,
  wafDetector,
  virtualHosts,
  wordpressScanner,
  drupalScanner,
  joomlaScanner,
  sharepointScanner,
  apiScanner,
  cloudScanner,
  kubernetesScanner,
]
