#pragma once

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QFormLayout;

namespace stakeout::ui {

/// A question with a few fields. It blocks only its window, runs no event loop of its own, and deletes itself.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& explanation);

    /// Returns the field.
    template <typename Field>
    Field* addField(const QString& label, Field* field) {
        addRow(label, field);
        return field;
    }

    /// One with no label, across the whole dialog.
    void addWideField(QWidget* field);

    /// The first choice is the default one. Each closes the dialog; so does Cancel, which is always there.
    QPushButton* addChoice(const QString& text, std::function<void()> onChosen);
    /// A choice that loses something: Cancel stays the default.
    void addDestructiveChoice(const QString& text, std::function<void()> onChosen);
    void setCancelText(const QString& text);

private:
    void addRow(const QString& label, QWidget* field);
    QPushButton* addButton(const QString& text, std::function<void()> onChosen);

    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
    QPushButton* m_cancel;
};

} // namespace stakeout::ui
