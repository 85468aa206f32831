. ./environment.sh
# Otherwise each command would start a process that collects its counters.
go telemetry off
go mod init passglot
go work init .
[ ! -f add-libraries.sh ] || . ./add-libraries.sh
# Fills the cache with the usual packages and vet's facts on them. Any other is built on demand.
go test -c -o /dev/null rehearsal/*_test.go
# The date of the last trimming, which Go must be able to write anew.
rm cache/trim.txt
