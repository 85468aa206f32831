/// The warm compiler forks when it opens this file.
module fork_point;
