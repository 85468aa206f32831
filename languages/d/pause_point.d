/// The warm compiler waits for requests when it opens this file.
module pause_point;
