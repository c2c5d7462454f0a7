#include "ui/cases/note_field.h"

#include <QScopedValueRollback>

namespace stakeout::ui {

NoteField::NoteField(const char* id, const QString& name) {
    setObjectName(id);
    setAccessibleName(name);
    setPlaceholderText(name);
    setTabChangesFocus(true);
    document()->setDocumentMargin(2);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFixedHeight(2 * fontMetrics().lineSpacing() + 20);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!m_isBeingSet) {
            emit textEdited(text());
        }
    });
}

void NoteField::setText(const QString& text) {
    const QScopedValueRollback setting(m_isBeingSet, true);
    setPlainText(text);
}

} // namespace stakeout::ui
