#include "widgets/canvas/chip_group.h"

#include "widgets/canvas/flow_layout.h"
#include "widgets/style/icons.h"
#include "widgets/style/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace stakeout::widgets {
namespace {

/// Looking through a closed list with the wheel or the arrows must not add what goes by.
class AddingList : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

    void keyPressEvent(QKeyEvent* event) override {
        const bool browses = event->key() == Qt::Key_Down || event->key() == Qt::Key_Up;
        if (browses || (!isEditable() && !event->text().trimmed().isEmpty())) {
            showPopup();
        } else {
            QComboBox::keyPressEvent(event);
        }
    }
};

} // namespace

ChipGroup::ChipGroup(const std::vector<Choice>& choices, QWidget* parent) : QWidget(parent) {
    new FlowLayout(this);
    setChoices(choices);
}

void ChipGroup::setChoices(const std::vector<Choice>& choices) {
    if (choices == m_choices) {
        return;
    }
    m_choices = choices;
    for (QToolButton* chip : std::exchange(m_chips, {})) {
        layout()->removeWidget(chip);
        chip->setObjectName({});
        chip->hide();
        chip->deleteLater();
    }
    for (const Choice& choice : choices) {
        auto* chip = new QToolButton(this);
        setRole(chip, "chip");
        chip->setObjectName("chip:" + choice.key);
        chip->setCheckable(true);
        chip->setText(QString(choice.title).replace('&', "&&"));
        chip->setAccessibleName(choice.title);
        chip->setToolTip(choice.explanation);
        if (!choice.icon.isEmpty()) {
            chip->setIcon(themedIcon(choice.icon));
            chip->setIconSize({14, 14});
            chip->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
        connect(chip, &QToolButton::clicked, this, [this, key = choice.key](bool on) { emit switched(key, on); });
        layout()->addWidget(chip);
        // A chip that is made late would otherwise come last in the whole window.
        if (QWidget* before = m_chips.empty() ? m_tabAnchor : m_chips.back()) {
            setTabOrder(before, chip);
        }
        m_chips.push_back(chip);
    }
}

void ChipGroup::setChosen(const QStringList& keys) {
    for (std::size_t chip = 0; chip < m_chips.size(); ++chip) {
        m_chips[chip]->setChecked(keys.contains(m_choices[chip].key));
    }
}

QComboBox* ChipGroup::addList(const QString& prompt, Typing typing) {
    m_list = new AddingList;
    m_list->setAccessibleName(prompt);
    m_list->setPlaceholderText(prompt);
    m_list->setFocusPolicy(Qt::StrongFocus);
    m_list->setFixedWidth(std::max(150, fontMetrics().horizontalAdvance(prompt) + 44));
    m_list->setMaxVisibleItems(16);
    connect(m_list, &QComboBox::activated, this, [this](int row) { pick(m_list->itemData(row).toString()); });
    if (typing == Typing::Allowed) {
        m_list->setEditable(true);
        m_list->setInsertPolicy(QComboBox::NoInsert);
        m_list->completer()->setCompletionMode(QCompleter::PopupCompletion);
        m_list->completer()->setFilterMode(Qt::MatchContains);
        m_list->lineEdit()->setPlaceholderText(prompt);
        connect(m_list->lineEdit(), &QLineEdit::returnPressed, this, [this] { pick(m_list->currentText()); });
    }
    layout()->addWidget(m_list);
    m_tabAnchor = m_list;
    return m_list;
}

void ChipGroup::setListed(const std::vector<Choice>& choices) {
    if (std::exchange(m_listed, choices) == choices) {
        return;
    }
    m_list->clear();
    for (const Choice& choice : choices) {
        m_list->addItem(choice.title, choice.key);
    }
    m_list->setCurrentIndex(-1);
    m_list->view()->setMinimumWidth(std::min(m_list->view()->sizeHintForColumn(0) + 24, 480));
}

void ChipGroup::setPicked(std::vector<Choice> picked) {
    for (Choice& choice : picked) {
        choice.icon = "close";
        choice.explanation = tr("Click to remove");
    }
    setChoices(picked);
    for (QToolButton* chip : m_chips) {
        chip->setChecked(true);
    }
}

void ChipGroup::pick(const QString& key) {
    m_list->setCurrentIndex(-1);
    m_list->clearEditText();
    if (!key.trimmed().isEmpty()) {
        emit switched(key, true);
    }
}

} // namespace stakeout::widgets
