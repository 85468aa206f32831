# Links main.o to the libraries that it names. swift-autolink-extract takes far longer to find them.
libraries=$(readelf -p .swift1_autolink_entries main.o | sed -n 's/^ *\[.*\] *//p')
exec mold --no-fork --thread-count=1 "@$1/link_arguments" $libraries
