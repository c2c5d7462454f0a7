#pragma once

#include <QPlainTextEdit>

namespace stakeout::ui {

/// A few lines of plain text that are saved as they are typed.
class NoteField : public QPlainTextEdit {
    Q_OBJECT

public:
    NoteField(const char* id, const QString& name);

    /// Without textEdited().
    void setText(const QString& text);
    QString text() const { return toPlainText(); }

signals:
    void textEdited(const QString& text);

private:
    bool m_isBeingSet = false;
};

/// Shows what is stored, unless the user is typing ahead of that. `isAnother` says that it is of another record.
void showStored(auto& field, const QString& text, bool isAnother) {
    if ((isAnother || !field.hasFocus()) && field.text() != text) {
        field.setText(text);
    }
}

} // namespace stakeout::ui
