#pragma once

#include "language/reading.h"
#include "ui/jobs/job.h"

#include <QWidget>

class QLabel;

namespace stakeout::widgets {
struct ArchiveTerms;
class QueryDocument;
class SentenceField;
} // namespace stakeout::widgets

namespace stakeout::ui {

/// The query in words, both ways: it says what the graph asks for, and what is typed into it becomes the graph. The
/// line under it says what is wrong with the words or the graph, or why an edit was refused.
class SentenceBox : public QWidget {
    Q_OBJECT

public:
    /// Both must outlive it.
    SentenceBox(widgets::QueryDocument& document, const widgets::ArchiveTerms& terms, QWidget* parent = nullptr);

    /// Takes the focus, with all the text selected.
    void startTyping();
    /// Stays until the next change.
    void showFailure(const QString& sentence);

signals:
    /// The user is done with the words.
    void left();

private:
    void followGraph();
    void readWhileTyping();
    void draw();
    void showReading(const language::Reading& reading, bool isDrawn);
    void say(const QStringList& sentences, const char* role);
    language::Context context() const;

    widgets::QueryDocument& m_document;
    const widgets::ArchiveTerms& m_terms;
    widgets::SentenceField* m_field;
    QLabel* m_remark;
    /// That of the graph as it was last seen. The typed words stay for as long as it does.
    QString m_graphSentence;
    bool m_isWriting = false;
    Job m_reading;
    Job m_drawing;
};

} // namespace stakeout::ui
