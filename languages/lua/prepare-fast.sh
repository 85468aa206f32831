# Nothing to build; on a host, this reports that the fork server lacks its library.
lua5.3 -e 'require("posix.unistd")'
