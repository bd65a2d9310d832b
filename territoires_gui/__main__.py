import sys

from territoires_gui.app import main

sys.exit(main())
