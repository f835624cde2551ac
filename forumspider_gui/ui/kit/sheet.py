"""The style sheet. A widget picks its look with a `role` property; `theme` fills in the names."""

SHEET = """
QToolTip { color: $text; background: $card; border: 1px solid $edge; padding: 4px; }
QMenuBar { background: $side; border-bottom: 1px solid $line; }
QMenuBar::item { padding: 4px 10px; background: transparent; }
QMenuBar::item:selected { background: $chosen; }
QMenu { background: $card; border: 1px solid $edge; padding: 4px; }
QMenu::item { padding: 6px 18px; border-radius: 4px; }
QMenu::item:selected { background: $chosen; }
QMenu::item:disabled { color: $grey; background: transparent; }
QMenu::indicator { left: 5px; }
QMenu::separator { height: 1px; background: $line; margin: 4px 8px; }
QSplitter::handle { background: $line; }
QScrollArea { border: none; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
#qt_msgbox_label { padding-top: 6px; }
#qt_msgbox_informativelabel { min-width: 360px; padding-bottom: 8px; }
QMessageBox[role="headed"] #qt_msgbox_label { font-size: $large; font-weight: bold; }

*[role="side"] { background: $side; border-right: 1px solid $line; }
*[role="card"] { background: $card; border: 1px solid $line; border-radius: 8px; }
*[role="popup"] { background: $card; border: 1px solid $edge; }
*[role="head"] { border: none; border-bottom: 1px solid $line; }
*[role="foot"] { border: none; border-top: 1px solid $line; }
QFrame[role="rail"] { border: none; border-right: 1px solid $line; }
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
QPushButton[role="danger"] { color: $bad; font-weight: bold; }
QPushButton[role="quiet"] { background: transparent; border-color: transparent; padding: 3px 8px; }
QPushButton[role="quiet"]:hover { background: $side; }
QPushButton[role="quiet"]:checked { background: $chosen; }
QPushButton[role="quiet"]:focus { border-color: $edge; }
QPushButton[role="link"] {
    color: $link; background: transparent; border-color: transparent; padding: 3px 8px;
}
QPushButton[role="link"]:hover { background: $chosen; }
QPushButton[role="link"]:focus { border-color: $edge; }
QPushButton[role="tab"] {
    color: $muted; background: transparent; border-color: transparent; padding: 2px 10px;
}
QPushButton[role="tab"]:hover, QPushButton[role="tab"]:focus { color: $text; }
QPushButton:checked { background: $chosen; border-color: $link; }
QPushButton[role="quiet"]:checked:!focus { border-color: transparent; }
QPushButton[role="rail"] {
    background: transparent; border-color: transparent; padding: 4px 9px; text-align: left;
}
QPushButton[role="rail"]:hover { background: $side; }
QPushButton[role="rail"]:checked { background: $chosen; }
QPushButton[role="rail"]:focus { border-color: $link; }
QPushButton[opens="menu"] { padding-right: 26px; }
QPushButton::menu-indicator {
    image: url("$down"); width: 16px; height: 16px; subcontrol-position: right center; right: 7px;
}
QPushButton[joined="left"] { border-top-right-radius: 0; border-bottom-right-radius: 0; }
QPushButton[joined="right"] {
    border-top-left-radius: 0; border-bottom-left-radius: 0; border-left: none;
    padding: 6px 0; min-width: 30px; max-width: 30px;
}
QPushButton:disabled { color: $grey; background: transparent; border-color: $line; }
QPushButton[role="primary"]:disabled { color: $grey; background: $side; border-color: $line; }
QPushButton[role="quiet"]:disabled, QPushButton[role="link"]:disabled { border-color: transparent; }

QLineEdit, QPlainTextEdit, QAbstractSpinBox, QComboBox {
    background: $card; border: 1px solid $edge; border-radius: 6px; padding: 7px;
    selection-background-color: $accent; selection-color: white;
}
QPlainTextEdit { padding: 4px; }
QAbstractSpinBox { padding: 5px 7px; }
QLineEdit:focus, QPlainTextEdit:focus, QAbstractSpinBox:focus, QComboBox:focus {
    border-color: $link;
}
QLineEdit:disabled, QAbstractSpinBox:disabled, QComboBox:disabled {
    color: $grey; background: transparent; border-color: $line;
}
QComboBox { padding: 7px 9px; combobox-popup: 0; }
QComboBox[role="quiet"] { background: transparent; padding: 4px 9px; }
QComboBox[role="quiet"]:!focus { border-color: transparent; }
QComboBox::drop-down, QAbstractSpinBox::drop-down {
    border: none; width: 26px; subcontrol-origin: padding; subcontrol-position: right center;
}
QAbstractSpinBox::up-button, QAbstractSpinBox::down-button { border: none; width: 22px; }
QComboBox::down-arrow, QAbstractSpinBox::down-arrow { image: url("$down"); }
QAbstractSpinBox::up-arrow { image: url("$up"); }
QComboBox QAbstractItemView {
    background: $card; border: 1px solid $edge; outline: none; padding: 4px;
    selection-background-color: $chosen; selection-color: $text;
}
QComboBox QAbstractItemView::item { padding: 6px; }
QSlider { min-height: 22px; }
QSlider::groove:horizontal { height: 4px; background: $edge; border-radius: 2px; }
QSlider::add-page:horizontal { background: $link; border-radius: 2px; }
QSlider::handle:horizontal {
    width: 12px; margin: -6px 0; background: $card; border: 2px solid $link; border-radius: 8px;
}
QSlider::handle:horizontal:focus { background: $link; }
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
QCalendarWidget QWidget { background: $card; alternate-background-color: $card; color: $text; }
QCalendarWidget QTableView::item { padding: 0; border: none; }
QCalendarWidget QTableView { border: 1px solid $edge; border-top: none; }
#qt_calendar_navigationbar { background: $side; border: 1px solid $edge; border-bottom: none; }
QCalendarWidget QToolButton { background: transparent; border: none; padding: 5px; }
QCalendarWidget QToolButton::menu-indicator { image: none; }
QCalendarWidget QAbstractSpinBox { padding: 0; }
CardList { selection-background-color: transparent; }
CardList::item:selected { background: transparent; border: none; }
BoardTree::branch { image: none; border: none; }
BoardTree::branch:selected { background: $chosen; }
BoardTree::item { padding: 0 4px; border: none; }
BoardTree::item:selected { background: $chosen; color: $text; }
TickList::item { padding: 3px 2px; border: none; }
TickList::item:selected { background: $chosen; color: $text; }
TickList::branch { image: none; border: none; }
TickList::indicator {
    width: 16px; height: 16px; background: $card; border: 1px solid $grey; border-radius: 4px;
}
TickList::indicator:checked { background: $accent; border-color: $accent; image: url("$tick"); }
TickList::indicator:indeterminate { width: 8px; height: 8px; border: 5px solid $accent; }
*[role="notice"] { background: $ground; border: none; border-left: 3px solid $warning; }
BranchTree::branch:selected, BranchTree::item:selected { background: $chosen; color: $text; }
BranchTree::item { padding: 0 6px; border: none; }
QHeaderView { background: transparent; }
QHeaderView::up-arrow { image: url("$up"); width: 14px; height: 14px; }
QHeaderView::down-arrow { image: url("$down"); width: 14px; height: 14px; }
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
QScrollBar::add-page, QScrollBar::sub-page, QAbstractScrollArea::corner {
    background: none; border: none;
}
"""
