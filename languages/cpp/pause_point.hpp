// The warm compiler waits for requests when it opens this file.
