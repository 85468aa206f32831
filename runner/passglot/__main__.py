from passglot.commands.app import main

main()
