#pragma once

#include <cstdint>
#include <initializer_list>
#include <vector>

namespace stakeout::vocabulary {

/// Rows of equal width, one after another.
class FeatureRows {
public:
    void add(float value) { m_values.push_back(value); }
    void add(std::initializer_list<float> values) { m_values.insert(m_values.end(), values); }
    void endRow() { ++m_rows; }
    void addRow(const FeatureRows& source, std::size_t index) {
        m_values.insert(m_values.end(), source.row(index), source.row(index + 1));
        endRow();
    }
    std::size_t size() const { return m_rows; }
    int width() const { return m_rows == 0 ? 0 : int(m_values.size() / m_rows); }
    const float* row(std::size_t index) const { return m_values.data() + index * width(); }

private:
    std::vector<float> m_values;
    std::size_t m_rows = 0;
};

/// A small feed-forward classifier: rectified hidden layers, and log-odds out.
struct Mlp {
    struct Layer {
        int inputs = 0;
        int outputs = 0;
        /// A column for each input, and then one of biases.
        std::vector<float> weights;
    };
    std::vector<Layer> layers;

    int outputs() const { return layers.back().outputs; }
    /// outputs() values for each row. Throws Error if the rows are not as wide as the network expects.
    std::vector<float> logOdds(const FeatureRows& rows) const;
};

struct Examples {
    FeatureRows features;
    /// For each row and output: 0 or 1, and how much it counts. A weight of zero leaves it out.
    std::vector<float> targets;
    std::vector<float> weights;

    void append(const Examples& other);
};

struct FitOptions {
    int steps = 4000;
    float learningRate = 4e-3F;
    float weightDecay = 0.05F;
    /// The standard deviation of the noise that is added to each feature.
    float inputNoise = 0.02F;
    std::uint32_t seed = 2;
};

/// `widths` runs from the inputs to the outputs.
Mlp randomMlp(const std::vector<int>& widths, std::uint32_t seed = 1);
/// An ensemble as one wider network, whose log-odds are the mean of its members'. They are all of one shape.
Mlp averaged(const std::vector<Mlp>& members);
/// Minimises weighted cross-entropy, which leaves the outputs calibrated. The same input gives the same weights.
void fit(Mlp& network, const Examples& examples, const FitOptions& options);

} // namespace stakeout::vocabulary
