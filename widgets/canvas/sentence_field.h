#pragma once

#include "language/reading.h"

#include <QPlainTextEdit>

class QCompleter;
class QStringListModel;

namespace stakeout::widgets {

/// A few lines of plain text to type a query into, with underlined words and a list of completions.
class SentenceField : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit SentenceField(QWidget* parent = nullptr);

    /// Problems get a wavy line and notes a dotted one. Each is also its words' tooltip.
    void underline(const std::vector<language::Remark>& problems, const std::vector<language::Remark>& notes);
    /// For the word that ends at the text cursor. With no phrases, the list closes.
    void offer(const language::Completions& completions);

signals:
    void submitted();
    void escaped();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void complete(const QString& phrase);
    void paintRemarks();

    QStringListModel* m_phrases;
    QCompleter* m_completer;
    qsizetype m_completionStart = 0;
    std::vector<language::Remark> m_problems;
    std::vector<language::Remark> m_notes;
};

} // namespace stakeout::widgets
