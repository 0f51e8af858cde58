from loopboard.cli import main

raise SystemExit(main())
