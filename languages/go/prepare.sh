. ./environment.sh
# Otherwise each command would start a process that collects its counters.
go telemetry off
go mod init passglot
go work init .
[ ! -f add-libraries.sh ] || . ./add-libraries.sh
# Fills the cache with the usual packages and vet's facts on them. Any other is built on demand.
go test -c -o /dev/null rehearsal/*_test.go
# Go then reads the date of the cache's last trimming from the folder that it runs in.
ln -sf /proc/self/cwd/last-trim cache/trim.txt
