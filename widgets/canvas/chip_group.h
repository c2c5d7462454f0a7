#pragma once

#include <QWidget>

class QComboBox;
class QToolButton;

namespace stakeout::widgets {

struct Choice {
    QString key;
    QString title;
    QString icon;
    QString explanation;

    bool operator==(const Choice&) const = default;
};

/// Choices that are switched on and off. Each chip is named "chip:" and its key.
class ChipGroup : public QWidget {
    Q_OBJECT

public:
    explicit ChipGroup(const std::vector<Choice>& choices = {}, QWidget* parent = nullptr);

    void setChoices(const std::vector<Choice>& choices);
    void setChosen(const QStringList& keys);

    /// Chips that are made later follow this widget in the order of the Tab key.
    void setTabAnchor(QWidget* anchor) { m_tabAnchor = anchor; }

    enum class Typing : std::uint8_t { Refused, Allowed };
    /// For choices too many to show: a list before the chips, from which the user adds one.
    QComboBox* addList(const QString& prompt, Typing typing = Typing::Refused);
    void setListed(const std::vector<Choice>& choices);
    /// Shows a chip for each of these alone. A click removes it.
    void setPicked(std::vector<Choice> picked);

signals:
    /// By the user. A key that was typed into the list may be anything.
    void switched(const QString& key, bool on);

private:
    void pick(const QString& key);

    std::vector<Choice> m_choices;
    std::vector<QToolButton*> m_chips;
    std::vector<Choice> m_listed;
    QComboBox* m_list = nullptr;
    QWidget* m_tabAnchor = nullptr;
};

} // namespace stakeout::widgets
