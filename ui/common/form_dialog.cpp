#include "ui/common/form_dialog.h"

#include "ui/common/controls.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>

namespace stakeout::ui {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& explanation)
    : QDialog(parent), m_form(new QFormLayout), m_buttons(new QDialogButtonBox),
      m_cancel(m_buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QLabel* text = wrappedLabel(explanation);
    text->setObjectName("explanation");
    text->setFixedWidth(440);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_cancel->setAutoDefault(false);
    setLayout(column({text, m_form, m_buttons}, {18, 16, 18, 14}, 14));
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    m_form->setSpacing(8);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::addWideField(QWidget* field) {
    m_form->addRow(field);
}

QPushButton* FormDialog::addChoice(const QString& text, std::function<void()> onChosen) {
    const bool isFirst = m_buttons->buttons().size() == 1;
    QPushButton* button = addButton(text, std::move(onChosen));
    button->setDefault(isFirst);
    if (isFirst && m_form->rowCount() == 0) {
        button->setFocus();
    }
    return button;
}

void FormDialog::addDestructiveChoice(const QString& text, std::function<void()> onChosen) {
    addButton(text, std::move(onChosen));
    m_cancel->setDefault(true);
    m_cancel->setFocus();
}

void FormDialog::setCancelText(const QString& text) {
    m_cancel->setText(text);
}

void FormDialog::addRow(const QString& label, QWidget* field) {
    if (!label.isEmpty()) {
        field->setAccessibleName(label);
    }
    m_form->addRow(label, field);
    if (m_form->rowCount() == 1) {
        field->setFocus();
    }
}

QPushButton* FormDialog::addButton(const QString& text, std::function<void()> onChosen) {
    QPushButton* button = m_buttons->addButton(text, QDialogButtonBox::AcceptRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, onChosen = std::move(onChosen)] {
        accept();
        onChosen();
    });
    return button;
}

} // namespace stakeout::ui
