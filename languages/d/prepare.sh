ldc2 -O1 -lib -cleanup-obj passglot/*.d -of=libpassglot.a
