"""The style sheet. A widget picks its look with a `role` property; `theme` fills in the names."""

SHEET = """
QToolTip { color: $text; background: $card; border: 1px solid $edge; padding: 4px; }
QMenuBar { background: $side; border-bottom: 1px solid $line; }
QMenuBar::item { padding: 4px 10px; background: transparent; }
QMenuBar::item:selected { background: $chosen; }
QSplitter::handle { background: $line; }
QScrollArea { border: none; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }

*[role="side"] { background: $side; border-right: 1px solid $line; }
*[role="card"] { background: $card; border: 1px solid $line; border-radius: 8px; }
*[role="head"] { border: none; border-bottom: 1px solid $line; }
*[role="foot"] { border: none; border-top: 1px solid $line; }
*[role="problem"] { color: $bad; background: $bad_ground; border-radius: 6px; padding: 9px 12px; }
*[role="hero"] { font-size: $largest; font-weight: bold; }
*[role="title"] { font-size: $larger; font-weight: bold; }
*[role="heading"] { font-size: $large; font-weight: bold; }
*[role="strong"] { font-weight: bold; }
*[role="muted"] { color: $muted; }
*[role="good"] { color: $link; font-weight: bold; }
*[role="warning"] { color: $warning; font-weight: bold; }
*[role="bad"] { color: $bad; font-weight: bold; }

QPushButton {
    background: $card; border: 1px solid $edge; border-radius: 6px;
    padding: 6px 14px; min-height: 20px; outline: none;
}
QPushButton:hover, QPushButton:pressed { background: $chosen; }
QPushButton:focus { border-color: $link; }
QPushButton[role="primary"] {
    background: $accent; border-color: $accent; color: white; font-weight: bold;
}
QPushButton[role="primary"]:hover { background: #0c655e; }
QPushButton[role="primary"]:focus { border-color: $text; }
QPushButton[role="quiet"] { background: transparent; border-color: transparent; padding: 3px 8px; }
QPushButton[role="quiet"]:hover { background: $side; }
QPushButton[role="quiet"]:checked { background: $chosen; }
QPushButton[role="quiet"]:focus { border-color: $edge; }
QPushButton:disabled { color: $grey; background: transparent; border-color: $line; }
QPushButton[role="primary"]:disabled { color: $grey; background: $side; border-color: $line; }
QPushButton[role="quiet"]:disabled { border-color: transparent; }

QLineEdit, QPlainTextEdit, QDoubleSpinBox {
    background: $card; border: 1px solid $edge; border-radius: 6px; padding: 7px;
    selection-background-color: $accent; selection-color: white;
}
QPlainTextEdit { padding: 4px; }
QLineEdit:focus, QPlainTextEdit:focus, QDoubleSpinBox:focus { border-color: $link; }
QCheckBox, QRadioButton { spacing: 8px; }
QCheckBox::indicator, QRadioButton::indicator {
    width: 16px; height: 16px; background: $card; border: 1px solid $grey; border-radius: 4px;
}
QCheckBox::indicator:checked { background: $accent; border-color: $accent; image: url("$tick"); }
QRadioButton::indicator { border-radius: 9px; }
QRadioButton::indicator:checked { width: 8px; height: 8px; border: 5px solid $link; }

QProgressBar { background: $line; border: none; border-radius: 3px; max-height: 6px; }
QProgressBar::chunk { background: $link; border-radius: 3px; }

QTabWidget::pane { background: $card; border: 1px solid $line; border-radius: 8px; }
QTabBar { outline: none; }
QTabBar::tab {
    color: $muted; padding: 7px 12px; margin: 0 4px; border-bottom: 3px solid transparent;
}
QTabBar::tab:hover { color: $text; }
QTabBar::tab:selected { color: $text; border-bottom-color: $link; }

QTableView, QTreeView, QTextBrowser { background: transparent; border: none; outline: none; }
QTableView::item { padding: 0 8px; border: none; border-bottom: 1px solid $line; }
QTableView::item:selected { background: $chosen; color: $text; }
CardList { selection-background-color: transparent; }
CardList::item:selected { background: transparent; border: none; }
BoardTree::branch { image: none; border: none; }
BoardTree::branch:selected { background: $chosen; }
BoardTree::item { padding: 0 4px; border: none; }
BoardTree::item:selected { background: $chosen; color: $text; }
QHeaderView { background: transparent; }
QHeaderView::section {
    color: $muted; background: $ground; padding: 6px 10px;
    border: none; border-bottom: 1px solid $line;
}

QScrollBar { background: transparent; }
QScrollBar:vertical { width: 12px; }
QScrollBar:horizontal { height: 12px; }
QScrollBar::handle { background: $edge; border-radius: 3px; margin: 3px; }
QScrollBar::handle:vertical { min-height: 32px; }
QScrollBar::handle:horizontal { min-width: 32px; }
QScrollBar::handle:hover { background: $grey; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page, QAbstractScrollArea::corner { background: none; }
"""
