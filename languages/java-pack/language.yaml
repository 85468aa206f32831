# As Java, but for the file's name in `sources`: an answer may make its class public.
extends: java
borrows: [jvm, c_servers, java]
