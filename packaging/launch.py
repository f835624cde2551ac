"""The frozen program's first script: the ordinary command line."""

import sys

from forumspider_gui.cli import main

sys.exit(main())
