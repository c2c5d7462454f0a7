#pragma once

#include <QScrollArea>

class QLabel;

namespace stakeout::widgets {

class QueryDocument;

/// Says in words what the graph asks for, or what is wrong with it, or why an edit was refused.
class ReadBack : public QScrollArea {
    Q_OBJECT

public:
    explicit ReadBack(QueryDocument& document, QWidget* parent = nullptr);

    /// Stays until the next change.
    void showFailure(const QString& sentence);

private:
    void showDocument();
    void say(const QString& text, bool isProblem);

    QueryDocument& m_document;
    QLabel* m_sign;
    QLabel* m_text;
};

} // namespace stakeout::widgets
