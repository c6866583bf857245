import { report } from './report.js';
import { threadedJob } from './threaded-job.js';

report(threadedJob);
